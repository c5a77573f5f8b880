// A field is the visitor's from an edit until Python has answered the message that carried it.

export class Drafts {
  #carriers = new Map(); // field → that message, or null while the edit is unsent
  #sent = new WeakMap(); // field → the text that Python last had from it

  constructor(asks) {
    this.asks = asks;
  }

  edit(field) {
    this.#carriers.set(field, null);
  }

  send(fields, message) {
    for (const field of fields) {
      if (this.#carriers.has(field)) this.#carriers.set(field, message);
      this.#sent.set(field, field.value);
    }
  }

  /** The fields that a frame must leave as they are. */
  held() {
    for (const [field, message] of this.#carriers) {
      if (!field.isConnected || (message && !this.asks.has(message))) this.#carriers.delete(field);
    }
    const inHand = document.activeElement;
    const isText = inHand?.matches("textarea, input:not([type=checkbox], [type=radio])");
    return new Set([...(isText ? [inHand] : []), ...this.#carriers.keys()]);
  }

  /** Takes out what Python has used, and leaves what has been typed since. */
  clear(field) {
    const used = this.#carriers.has(field) ? (this.#sent.get(field) ?? "") : field.value;
    if (field.value.startsWith(used)) field.setRangeText("", 0, used.length);
    this.#sent.delete(field);
  }
}
