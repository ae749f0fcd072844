/** Something typed or passed as an argument breaks a rule. Never a bug. */
export class InputError extends Error {}

/** A sound request could not be carried out, as when a file is missing. */
export class Failure extends Error {}
