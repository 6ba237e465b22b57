// A browser invents the pixels of a damaged JPEG and says nothing, so libjpeg is asked too.
import loadDecoder from "@jsquash/jpeg/codec/dec/mozjpeg_dec.js";
import { decompress } from "fzstd";
import packedDecoder from "jpeg.wasm.zst";
import { flagAt } from "./answers.js";
import { asBytes, ask, asText } from "./wasm.js";

export async function requireWholeJpeg(bytes: Uint8Array): Promise<void> {
  const warnings: string[] = [];
  const decoder = await loadDecoder({
    wasmBinary: decompress(packedDecoder).slice().buffer,
    locateFile: () => "",
    printErr: (warning: string) => warnings.push(warning),
  });
  try {
    decoder.decode(bytes as BufferSource, false);
  } catch {
    // It gives up on some whole files, such as those in CMYK, so only its warnings count.
  }
  const damage = warnings.find((warning) => /^(Corrupt|Premature)/.test(warning));
  if (damage && !flagAt(ask("mazepath_web_is_harmless_jpeg_warning", asText(damage), ...asBytes(bytes))))
    throw new Error(damage);
}
