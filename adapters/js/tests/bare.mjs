// Loads a glTF in Node, which cannot decode its textures.
import { readFileSync } from "node:fs";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** @param {string | URL} path */
export function loadBare(path, Loader = GLTFLoader) {
  const loader = new Loader().register(() => /** @type {any} */ ({ name: "bare", loadTexture: async () => null }));
  return loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
}
