// Builds the page into bot/web/static, or into the folder given. Its scripts, styles and pictures have hashed names.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.argv[2] ?? join(here, "../bot/web/static"));
// The SDK carries copies of the packages that follow it here, and of a function of tslib's, whose licence needs no notice.
const SHIPPED = {
  preact: "LICENSE",
  "@fontsource/bitter": "LICENSE",
  "@discord/embedded-app-sdk": "LICENSE.md",
  "big-integer": "LICENSE",
  "decimal.js-light": "LICENCE.md",
  eventemitter3: "LICENSE",
  "lodash.transform": "LICENSE",
  uuid: "LICENSE.md",
  zod: "LICENSE",
};

const options = {
  absWorkingDir: here,
  entryNames: "[name]-[hash]",
  outdir: out,
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "safari16.4", "firefox115"],
  loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
};
const [sdk] = (await build({ ...options, entryPoints: { sdk: "src/activity/sdk.ts" } })).outputFiles;
const page = await build({
  ...options,
  entryPoints: { table: "src/main.tsx", icon: "src/icon.svg", home: "src/home.png" },
  define: { SDK_FILE: JSON.stringify(basename(sdk.path)) },
});
const club = await build({ ...options, entryPoints: { club: "src/club/main.tsx" } });
const pad = await build({ ...options, entryPoints: { pad: "src/pad/main.tsx" } });
const outputFiles = [...page.outputFiles, ...club.outputFiles, ...pad.outputFiles, sdk];

const names = outputFiles.map((file) => basename(file.path));
const hashed = (stem, ending) => names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(ending));
const notices = await Promise.all(
  Object.entries(SHIPPED).map(
    async ([name, file]) => `${name}\n\n${await readFile(join(here, "node_modules", name, file), "utf8")}`,
  ),
);

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });
for (const file of outputFiles) await writeFile(file.path, file.contents);
await writeFile(join(out, "licences.txt"), notices.join("\n\n"));
for (const name of ["index.html", "club.html", "pad.html", "manifest.json"]) {
  const template = await readFile(join(here, "src", name), "utf8");
  await writeFile(
    join(out, name),
    template.replace(/\{(\w+)(\.\w+)\}/g, (_, stem, ending) => hashed(stem, ending)),
  );
}
