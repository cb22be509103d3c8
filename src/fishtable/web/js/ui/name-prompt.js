import { prefs } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { openDialog } from "./dialog.js";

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

/**
 * @param {{title?: string, label?: string, remember?: boolean}} [prompt]
 * @returns {Promise<string | null>} Null if the person backs out.
 */
export async function askName({ title = "Hello!", label = "Your name", remember = true } = {}) {
  let answer = null;
  await openDialog({
    title,
    body: ({ close }) =>
      nameForm({
        label,
        value: remember ? prefs.get("name") : "",
        action: "OK",
        onsubmit(name) {
          answer = name;
          if (remember) prefs.set("name", name);
          close();
        },
      }),
  }).closed;
  return answer;
}

/** @returns {Promise<string | null>} */
export async function myName() {
  return prefs.get("name") ?? askName();
}
