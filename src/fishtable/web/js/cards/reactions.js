import { picture } from "./pictures.js";

export const REACTIONS = [
  { name: "clap", label: "Well played!" },
  { name: "laugh", label: "Ha ha!" },
  { name: "wow", label: "Wow!" },
  { name: "oops", label: "Oops!" },
  { name: "yum", label: "Yum!" },
  { name: "hurry", label: "Tick tock…" },
];

/** @param {string} name */
export function reactionPicture(name) {
  const label = REACTIONS.find((reaction) => reaction.name === name)?.label;
  return picture(`reactions/${name}`, label);
}
