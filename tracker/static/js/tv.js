// The large-type view: follows the table, and keeps the screen awake where the browser allows it.
import { follow } from "./follow.js";

const stayAwake = () => navigator.wakeLock?.request().catch(() => {});

addEventListener("visibilitychange", stayAwake);
stayAwake();
follow();
