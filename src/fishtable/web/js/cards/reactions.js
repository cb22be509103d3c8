import { picture } from "./pictures.js";

export const REACTIONS = [
  { name: "yay", label: "Hooray!" },
  { name: "laugh", label: "Ha ha!" },
  { name: "wow", label: "Wow!" },
  { name: "oops", label: "Oops!" },
  { name: "hmm", label: "Hmm…" },
  { name: "love", label: "Love it!" },
];

/** @param {string} name */
export function reactionPicture(name) {
  const label = REACTIONS.find((reaction) => reaction.name === name)?.label;
  return picture(`reactions/${name}`, label);
}
