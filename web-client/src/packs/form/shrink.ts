/** Enough for a projector, and small enough for a room full of phones on one access point. */
const LONGEST_SIDE = 1600;
const SMALL_BYTES = 400_000;
const MOST_BYTES = 2_000_000;
const TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** The picture as it should be uploaded; nothing if the browser cannot read it. */
export async function shrink(file: Blob): Promise<Blob | undefined> {
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  // Redrawing would stop an animation.
  const most = file.type === "image/gif" ? MOST_BYTES : SMALL_BYTES;
  if (TYPES.includes(file.type) && scale === 1 && file.size <= most) return file;

  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  for (const quality of [0.85, 0.6, 0.3]) {
    const jpeg = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", quality),
    );
    if (jpeg && jpeg.size <= MOST_BYTES) return jpeg;
  }
  return undefined;
}
