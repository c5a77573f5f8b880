// Inside another site's page, such as a course's, whose sandbox may refuse things without a word.

const BLOCKED = "If nothing happened, the page round this one blocks printing and downloads.";
const WALLED = "The page round this one does not let the games run here.";

const isFramed = window !== top;

/** The tab may be refused too, so the address is there to copy. */
function offerTab(banner, why) {
  banner.show("");
  banner.show(why);
  const link = document.createElement("a");
  Object.assign(link, { href: location.href, target: "_blank", textContent: "Open a new tab" });
  const address = Object.assign(document.createElement("code"), { textContent: location.href });
  const words = document.createElement("span");
  words.append(`${why} `, link, ", or copy this address: ", address);
  banner.element.replaceChildren(words);
}

export const sayWalled = (banner) => offerTab(banner, WALLED);

/** Returns what to call with each frame. */
export function watchRequests({ root, banner }) {
  const onClick = ({ target }) => {
    if (isFramed && target.closest("[data-download], a[download]")) offerTab(banner, BLOCKED);
  };
  root.addEventListener("click", onClick);
  return ({ requests }) => {
    const isAsked = requests.some(({ kind }) => kind === "download" || kind === "print");
    if (isFramed && isAsked) offerTab(banner, BLOCKED);
  };
}
