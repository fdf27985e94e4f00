import { LIMITS, type ViewKind } from '@benchroom/protocol';
import { RefusedError } from '$lib/app';
import { t } from './messages';

const PREFIX = 'data:image/jpeg;base64,';
/** A noisy picture loses quality first, and then size. */
const TRIES = [
  [1, 0.8],
  [1, 0.55],
  [0.75, 0.5],
  [0.5, 0.5],
  [0.25, 0.5],
] as const;

export const urlOf = (jpeg: string) => PREFIX + jpeg;

/** Base64 within the limits of its kind. Drawing it afresh leaves a file's metadata behind. */
function jpegOf(source: CanvasImageSource, width: number, height: number, kind: ViewKind): string | null {
  const { side, bytes } = LIMITS.camera[kind];
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context || width === 0 || height === 0) return null;
  for (const [shrink, quality] of TRIES) {
    const scale = shrink * Math.min(1, side / Math.max(width, height));
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    // What is transparent would turn black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    const jpeg = canvas.toDataURL('image/jpeg', quality).slice(PREFIX.length);
    if (jpeg.length <= (bytes / 3) * 4) return jpeg;
  }
  return null;
}

/** Null while the video has no picture. */
export const stillOf = (video: HTMLVideoElement | undefined, kind: ViewKind) =>
  video && video.readyState >= video.HAVE_CURRENT_DATA
    ? jpegOf(video, video.videoWidth, video.videoHeight, kind)
    : null;

/** Takes any picture that the browser can show, and turns it the way that its metadata says. */
export async function photoFrom(file: File): Promise<string> {
  const { fileBytes } = LIMITS.camera;
  if (file.size > fileBytes)
    throw new RefusedError({ refused: 'too_large', message: t('photo.large', { megabytes: fileBytes / 1e6 }) });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const jpeg = await image
    .decode()
    .then(() => jpegOf(image, image.naturalWidth, image.naturalHeight, 'photo'))
    .catch(() => null);
  URL.revokeObjectURL(image.src);
  if (!jpeg) throw new RefusedError({ refused: 'bad_picture', message: t('photo.unreadable') });
  return jpeg;
}
