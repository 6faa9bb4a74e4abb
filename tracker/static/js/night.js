// A club night's pages follow the draws and the scores.
import { follow } from "./follow.js";

// The page is drawn anew at each change, which must not fold what the reader has unfolded.
const unfolded = new Set();
document.addEventListener("toggle", ({ target }) => (target.open ? unfolded.add(target.id) : unfolded.delete(target.id)), true);

follow({ heard: () => unfolded.forEach((id) => document.getElementById(id)?.setAttribute("open", "")) });
