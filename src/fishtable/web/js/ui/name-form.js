import { h } from "../lib/dom.js";

const LONGEST = 20;

/**
 * @param {{label: string, value?: string, action: string, onsubmit: (name: string) => void}} form
 */
export function nameForm({ label, value = "", action, onsubmit }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const submit = (event) => {
    event.preventDefault();
    const name = String(new FormData(event.target).get("name")).trim();
    if (name) onsubmit(name);
    else event.target.querySelector("input")?.focus();
  };
  const input = h("input.input", {
    name: "name",
    value,
    maxlength: LONGEST,
    dir: "auto",
    autofocus: true,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
  });
  return h(
    "form.stack",
    { onsubmit: submit },
    h("label.stack", null, h("span.field-label", null, label), input),
    h("button.btn.primary.big", null, action),
  );
}
