export async function upload(name: string, body: string): Promise<void> {
  const base = process.env.SKETCH_SYNC_URL;
  if (!base) throw new Error("SKETCH_SYNC_URL is not set");
  const response = await fetch(`${base}/${name}`, { method: "PUT", body });
  if (!response.ok) throw new Error(`upload failed with ${response.status}`);
}
