import { createHash } from "node:crypto";
import { open } from "node:fs/promises";

/** SHA-256, in hex. */
export async function hashFile(path: string): Promise<string> {
  const [hash, file, buffer] = [createHash("sha256"), await open(path), Buffer.allocUnsafe(1 << 20)];
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}
