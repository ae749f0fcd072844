/** Who is using the program: a person or a script, and by way of the menu or of a command. */
export class Audience {
  /** Whether a person is at the terminal. A script would not expect the extra questions that a person gets. */
  readonly canBeAsked: boolean;
  #isInMenu = false;

  constructor(canBeAsked: boolean) {
    this.canBeAsked = canBeAsked;
  }

  enterMenu(): void {
    this.#isInMenu = true;
  }

  /** Whether to offer something more once a game has ended. A script that ran a command expects the program to end. */
  get staysAfterAGame(): boolean {
    return this.canBeAsked || this.#isInMenu;
  }

  /** Whether advice may name a flag or a command. In the menu, none can be given. */
  get canGiveFlags(): boolean {
    return !this.#isInMenu;
  }

  /** What leaving a feature is called, and where it leads. */
  get wayOut(): { name: string; description: string } {
    return this.#isInMenu
      ? { name: "Menu", description: "Back to the main menu" }
      : { name: "Quit", description: "Leave codebreaker" };
  }
}
