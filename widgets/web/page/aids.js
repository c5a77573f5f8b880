// Buttons that need no Python. A browser allows these only during the click itself.

const COPIED_MS = 2000;

export function speak(text) {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en-GB" }));
}

/** Not by `navigator.clipboard`, which an http:// address lacks. */
export function copy(text, button) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "sh-unseen";
  button.after(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  button.focus({ preventScroll: true });
  // Not on the button itself, whose drawer shuts as it is pressed.
  const note = Object.assign(document.createElement("p"), { className: "sh-toast", role: "alert" });
  note.textContent = isCopied ? "Copied." : `It could not be copied: ${text}`;
  button.closest(".sh-page").append(note);
  setTimeout(() => note.remove(), isCopied ? COPIED_MS : 10 * COPIED_MS);
}
