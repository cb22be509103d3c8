import { h } from "../lib/dom.js";
import { animate } from "../lib/motion.js";

const COLOURS = ["--coral", "--teal", "--mustard", "--leaf", "--sky", "--blossom"];
const PIECES = 48;

/** @param {HTMLElement} over */
export async function confetti(over) {
  const shower = h("div.confetti", { "aria-hidden": true });
  over.after(shower);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const vars = {
      "--x": `${Math.random() * 100}%`,
      "--colour": `var(${COLOURS[index % COLOURS.length]})`,
    };
    const piece = shower.appendChild(h("i", { vars }));
    const landing = `translate(${Math.random() * 20 - 10}vw, 110vh) rotate(${Math.random() * 900}deg)`;
    const timing = {
      duration: 1800 + Math.random() * 1400,
      delay: Math.random() * 900,
      easing: "ease-in",
    };
    return animate(piece, { transform: ["none", landing] }, timing);
  });
  await Promise.all(falls);
  shower.remove();
}
