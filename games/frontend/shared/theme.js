// A classic script in the head, so that the chosen theme holds from the first paint.
// Any button with `data-theme-switch` switches it.
{
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemIsDark.matches ? "dark" : "light");
  const isDark = () => (root.dataset.theme ?? systemTheme()) === "dark";

  /** @param {string | null} theme null follows the system */
  const show = (theme) => {
    if (theme) root.dataset.theme = theme;
    else delete root.dataset.theme;
    const bar = document.querySelector("meta[name=theme-color]");
    bar?.setAttribute("content", isDark() ? "#151716" : "#f5f1e8");
    for (const button of document.querySelectorAll("[data-theme-switch]")) {
      button.setAttribute("aria-pressed", String(isDark()));
    }
  };
  const restore = () => {
    try {
      show(localStorage.getItem("theme"));
    } catch {
      show(root.dataset.theme ?? null);
    }
  };
  /** @param {string | null} theme */
  const choose = (theme) => {
    show(theme);
    try {
      if (theme) localStorage.setItem("theme", theme);
      else localStorage.removeItem("theme");
    } catch {
      // With storage blocked, the choice lasts as long as the page.
    }
  };

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-theme-switch]"))) return;
    const theme = isDark() ? "light" : "dark";
    // Switching back to the system's theme means following the system again.
    choose(theme === systemTheme() ? null : theme);
  });
  // The switch must not take the focus, or Enter would press it instead of sending a row.
  document.addEventListener("mousedown", (event) => {
    const { target } = event;
    if (target instanceof Element && target.closest("[data-theme-switch]")) event.preventDefault();
  });
  document.addEventListener("DOMContentLoaded", restore);
  systemIsDark.addEventListener("change", restore);
  addEventListener("storage", restore);
  addEventListener("pageshow", restore);
  restore();
}
