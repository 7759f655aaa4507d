// Builds the page into bot/web/static, or into the folder given. Every name but the page's own carries a hash.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.argv[2] ?? join(here, "../bot/web/static"));
const SHIPPED = ["preact", "@fontsource/bitter"];

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: { table: "src/main.tsx", icon: "src/icon.svg" },
  entryNames: "[name]-[hash]",
  outdir: out,
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "safari16.4", "firefox115"],
  loader: { ".woff2": "file", ".svg": "copy" },
});

const names = outputFiles.map((file) => basename(file.path));
const hashed = (stem, ending) => names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(ending));
const template = await readFile(join(here, "src/index.html"), "utf8");
const notices = await Promise.all(
  SHIPPED.map(async (name) => `${name}\n\n${await readFile(join(here, "node_modules", name, "LICENSE"), "utf8")}`),
);

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });
for (const file of outputFiles) await writeFile(file.path, file.contents);
await writeFile(join(out, "licences.txt"), notices.join("\n\n"));
await writeFile(
  join(out, "index.html"),
  template.replace(/\{(\w+)(\.\w+)\}/g, (_, stem, ending) => hashed(stem, ending)),
);
