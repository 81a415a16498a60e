// The shapes that only the page's scripts use.

/** Where the open card came from. Undo steps share one, so a save holds for all of them. */
interface Origin {
  /** The name that it is saved under in this browser, or the name to offer. */
  name: string;
  saved: boolean;
  /** The card as it was opened or last saved. */
  text: string;
}

/** Something on the sheet that shows fields. */
interface Control {
  element: HTMLElement;
  fields: string[];
  show(card: Card, words: Map<string, string[]>): void;
}
