// Runs in each page of the walk. It notes any English that is ever in the page, however briefly.
{
  const ATTRIBUTES = ["title", "aria-label", "aria-description", "placeholder", "alt"];
  const UNREAD = "script, style, noscript, code, pre, [translate=no]";
  // The product's name, addresses, file formats and codes are the same in every language.
  const NEUTRAL = /Mastermind|https?:\S+|\S+@\S+|\b(?:CSV|JSON|UTC|[ROYGBPWKCM]+)\b/g;
  // A name must be set apart from its sentence. The walk's players have Greek ones.
  const ISOLATED = /\u2068.*?\u2069/g;
  const WORD = /[a-z]{2}|\p{Script=Greek}/iu;
  const english = new Set();

  const read = (text, where) => {
    const rest = text.replace(NEUTRAL, "").replace(ISOLATED, "");
    if (WORD.test(rest)) english.add(`${where}: ${text.trim()}`);
  };
  const nameOf = (element) => [element.localName, ...element.classList].join(".");

  const readPage = () => {
    for (const element of document.querySelectorAll("*")) {
      if (element.closest(UNREAD)) continue;
      for (const name of ATTRIBUTES) read(element.getAttribute(name) ?? "", name);
      if (element.matches("meta:is([name=description], [property^='og:'])")) {
        read(element.content, "meta");
      }
      for (const child of element.childNodes) {
        if (child instanceof Text) read(child.data, nameOf(element));
      }
    }
  };
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(readPage).observe(document, everything);

  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
  const scrolls = (box) =>
    box && (getComputedStyle(box).overflowX === "auto" || scrolls(box.parentElement));
  const isOffScreen = (control) => {
    const { left, right, width } = control.getBoundingClientRect();
    return width > 1 && (left < -1 || right > innerWidth + 1) && !scrolls(control.parentElement);
  };
  const tooWide = () => [
    ...[document.documentElement, ...document.querySelectorAll("dialog[open], .button")]
      .filter(overflows)
      .map((box) => `${nameOf(box)} needs ${box.scrollWidth} px, and has ${box.clientWidth}`),
    ...[...document.querySelectorAll("button, a, input, select")]
      .filter(isOffScreen)
      .map((control) => `${nameOf(control)} is off the screen`),
  ];

  globalThis.lookout = {
    versions: {},
    async findings() {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const found = [...english, ...tooWide()];
      english.clear();
      return found;
    },
  };

  // So that the walk knows when the page has been told of a move.
  globalThis.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        const { state, set } = JSON.parse(data);
        const changed = set?.find(([path]) => path.join() === "state,version");
        const version = state?.version ?? changed?.[1];
        if (version) lookout.versions[new URL(this.url).pathname.split("/").pop()] = version;
      });
    }
  };
}
