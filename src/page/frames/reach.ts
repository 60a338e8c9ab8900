import type { ForeignFrame, FrameAddress } from './find';

/** Whether a frame is among those that injection reached. */
export function isReached(frame: ForeignFrame, reached: FrameAddress[]): boolean {
  const isExact = !frame.path.includes('-1');
  return reached.some(
    ({ path, origin }) => path === frame.path && (isExact || (frame.isGrantable && origin === frame.origin)),
  );
}
