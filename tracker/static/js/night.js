// A club night's pages follow the draws and the scores.
import { follow } from "./follow.js";

follow();
