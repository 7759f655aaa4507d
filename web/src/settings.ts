// A person's settings. The server keeps a player's, and the browser those of a guest or a watcher.
import type { Settings } from "./protocol";
import { recall } from "./storage";

const USUAL: Settings = { speed: "normal", keep_sorted: false, double_tap: false, tile_size: "normal", sound: true };

export const TILE_SCALES: Record<Settings["tile_size"], number> = { small: 0.88, normal: 1, large: 1.2 };

export const recalledSettings = (): Settings => ({ ...USUAL, ...JSON.parse(recall("settings") ?? "{}") });
