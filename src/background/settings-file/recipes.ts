import { blockedMessage, isBlocked } from '../../store/policy/sites';
import { isForSamePage, RECIPE_LIMIT, type TaughtRecipe } from '../../store/settings/recipes';
import type { Comparison } from './comparison';

const show = ({ name, recipe }: TaughtRecipe): string => `${name}: ${JSON.stringify(recipe)}`;

function cautionOn({ recipe: { next, previous } }: TaughtRecipe, old: TaughtRecipe | undefined): string | undefined {
  const controls = [next, previous].filter(Boolean).join(' and ');
  const cautions = [old && 'Replaces your own.', controls && `Tabclerk would press ${controls} there, to turn pages.`];
  return cautions.filter(Boolean).join(' ') || undefined;
}

/** What importing recipes would change. Nobody here has seen their preview, so one that presses a control is off. */
export async function compareRecipes(
  own: TaughtRecipe[],
  imported: TaughtRecipe[],
): Promise<Comparison<TaughtRecipe[]>[]> {
  const comparisons: Comparison<TaughtRecipe[]>[] = [];
  let room = RECIPE_LIMIT - own.length;
  for (const taught of imported) {
    const isSame = (other: TaughtRecipe): boolean => isForSamePage(other, taught);
    const label = `Recipe for the ${taught.recipe.kind} at ${taught.address}`;
    if (imported.find(isSame) !== taught) throw new Error(`${label} is in the file twice.`);
    const old = own.find(isSame);
    if (old && show(old) === show(taught)) continue;
    let refusal = (await isBlocked(taught.address)) ? await blockedMessage() : undefined;
    if (!refusal && !old && --room < 0) refusal = `You can have up to ${RECIPE_LIMIT} recipes.`;
    comparisons.push({
      label,
      from: old && show(old),
      to: show(taught),
      caution: cautionOn(taught, old),
      refusal,
      apply: (all) => [...all.filter((other) => !isSame(other)), taught],
    });
  }
  return comparisons;
}
