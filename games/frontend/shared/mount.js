// Runs a page's actions when its controls are used. A button names its action in `data-act` and may
// give it a `data-value`. A form names its action in `data-key`.

import { act } from "./taps.js";

/**
 * An action that returns a promise keeps its control busy until that settles. A control whose
 * action is not listed is left alone, so one page can mount two sets of actions.
 * @template Subject
 * @param {object} page
 * @param {() => Subject} page.subject gives each action its first argument
 * @param {Record<string, (subject: Subject, value: string) => unknown>} page.actions
 * @param {Record<string, (subject: Subject, fields: Record<string, FormDataEntryValue>) => unknown>} [page.forms]
 * @param {(name: string) => void} [page.before] called before a button's action
 * @param {(byPointer: boolean) => void} [page.after] called once a button's action has begun
 */
export function mount({ subject, actions, forms = {}, before, after }) {
  addEventListener("click", ({ target, detail }) => {
    const control = target instanceof Element && target.closest("[data-act]");
    if (!(control instanceof HTMLElement)) return;
    const { act: name = "", value = "" } = control.dataset;
    if (!actions[name]) return;
    before?.(name);
    act(control, () => actions[name](subject(), value));
    after?.(detail > 0);
  });
  addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    const send = forms[form.dataset.key ?? ""];
    if (!send) return;
    event.preventDefault();
    act(form, () => send(subject(), Object.fromEntries(new FormData(form))));
  });
}
