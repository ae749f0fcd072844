/** Shows a game as it goes on. Each method may be called with nothing new. */
export interface GameView {
  /** Shows the moves made since the last call. */
  showMoves(): void;
  /** Shows what the player needs to know to answer the game's question. */
  showRound(): void;
  /** Shows how the game ended. */
  showOutcome(): void;
}
