import { messageOf } from '../../shared/text';
import { expose } from '../expose';
import { isFrameShown } from '../frames/find';
import type { Recipe } from '../recipe/schema';
import { previewOf } from '../records/preview';
import { outlineOfPage } from './outline';
import { type Pointed, type Pointer, startPointing, type Trial } from './pointer';
import { previewOfTicket } from './ticket';

let pointer: Pointer | undefined;

export default expose('teach', {
  point(kind: Recipe['kind']): void {
    pointer?.cancel();
    pointer = startPointing(kind);
  },
  pointed(hasBegun: boolean): Pointed | null {
    if (hasBegun) pointer?.giveWay();
    return pointer?.state() ?? null;
  },
  stop(): void {
    pointer?.cancel();
    pointer = undefined;
  },
  outline: (): string => (isFrameShown() && document.body ? outlineOfPage() : ''),
  /** A refusal is an answer, since another frame may hold the list. */
  preview(recipe: Recipe): Trial['preview'] | string {
    try {
      return isFrameShown() ? (recipe.kind === 'ticket' ? previewOfTicket : previewOf)(recipe) : '';
    } catch (error) {
      return messageOf(error);
    }
  },
});
