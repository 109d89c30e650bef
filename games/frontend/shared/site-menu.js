// The header's settings menu opens without a script. This closes it in the ways that people expect.

const menu = document.querySelector(".site-menu");
const menuButton = menu?.querySelector("summary");

if (menu instanceof HTMLDetailsElement && menuButton) {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => {
      if (!event.composedPath().includes(menu)) menu.open = false;
    });
  }
  const closeOnEscape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !menu.open) return;
    // In a game, Escape would also empty the guess that is being made.
    event.stopPropagation();
    if (menu.contains(document.activeElement)) menuButton.focus();
    menu.open = false;
  };
  addEventListener("keydown", closeOnEscape, { capture: true });
  // A click must not take the focus, or Enter would press the menu instead of sending a guess.
  menuButton.addEventListener("mousedown", (event) => event.preventDefault());
}
