import { unclaimedDoubts } from '../check/rows';
import { verdictOf } from '../check/verdict';
import { propose } from '../propose/page';
import { viewOfPage } from '../propose/read';
import { sampleOf } from '../recipe/list';
import type { Recipe } from '../recipe/schema';
import { namesOf } from '../view/controls';
import { atOnce } from '../view/slices';
import { taughtControl } from '../walk/pager';
import { surroundingsOf, wouldPost } from '../walk/surroundings';
import { survey } from '../walk/survey';
import { tableOf, toOrder } from './order';

const ROWS_SHOWN = 5;

export interface Preview {
  columns: string[];
  rows: string[][];
  count: number;
  idColumn: string | undefined;
  /** The names of the controls that the recipe would press. */
  controls: string[];
  doubts: string[];
}

/** What a recipe reads on this page. Throws, with the cause, if that is nothing or if it is unsafe. */
export function previewOf(recipe: Recipe): Preview {
  const root = viewOfPage();
  const list = root && atOnce(propose(root, [recipe])).records.find(({ isTaught }) => isTaught);
  if (!list?.rows.length)
    throw new Error(`It finds no ${recipe.kind === 'list' ? 'rows' : 'order with a number'} on this page.`);
  const [idColumn] = list.idColumns;
  if (list.order) {
    const { facts } = toOrder(list.order.facts(), list, '');
    return {
      columns: facts.map(({ label }) => label),
      rows: [facts.map(({ value }) => value)],
      count: 1,
      idColumn,
      controls: [],
      doubts: [],
    };
  }
  if (recipe.idColumn ? recipe.idColumn !== idColumn : recipe.id && !idColumn)
    throw new Error('Its rows have no order numbers where it says.');
  const boxes = surroundingsOf(list);
  const controls = [recipe.next, recipe.previous].flatMap((selector) => {
    const control = taughtControl(selector, boxes);
    if (selector === recipe.next && selector && !control)
      throw new Error('Its next-page control is not beside the list. One inside a row is never pressed.');
    if (control && wouldPost(control))
      throw new Error('Its control would post a form, which Tabclerk never does to read a list.');
    return control ? namesOf(control.element)[0] || 'A button with no name' : [];
  });
  const { doubts } = verdictOf([{ rows: 0, doubts: [...survey(list, []).doubts, ...unclaimedDoubts(list)] }]);
  return {
    ...tableOf(list, sampleOf(list.rows).slice(0, ROWS_SHOWN)),
    count: list.rows.length,
    idColumn,
    controls,
    doubts,
  };
}
