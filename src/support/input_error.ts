/** Something typed or passed as an argument breaks a rule. Never a bug. */
export class InputError extends Error {}
