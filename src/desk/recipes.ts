import type { Recipe } from '../page/recipe/schema';
import { isBlocked, refuseBlocked } from '../store/policy/sites';
import { isForSamePage, RECIPE_LIMIT, recipes, sharedRecipes, type TaughtRecipe } from '../store/settings/recipes';
import { isOfKind } from './page-kind';

/** The recipes for a page: the user's, then the policy's. It never throws, since a page can be read without any. */
export async function recipesFor(address: string): Promise<Recipe[]> {
  try {
    const [own, shared = []] = await Promise.all([recipes.get().catch(() => []), sharedRecipes.get()]);
    const found = [...own, ...shared].filter((taught) => isOfKind(address, taught.address));
    return found.length > 0 && !(await isBlocked(address)) ? found.map(({ recipe }) => recipe) : [];
  } catch {
    return [];
  }
}

/** Stores `added` in place of the recipe that is for the same page as `old`. */
function replace(old: TaughtRecipe, added: TaughtRecipe[]): Promise<void> {
  return navigator.locks.request('recipes', async () => {
    const all = [...(await recipes.get()).filter((taught) => !isForSamePage(taught, old)), ...added];
    if (all.length > RECIPE_LIMIT) {
      throw new Error(`You can have up to ${RECIPE_LIMIT} recipes. Remove one in Settings, under Order pages.`);
    }
    await recipes.set(all);
  });
}

export async function saveRecipe(taught: TaughtRecipe): Promise<void> {
  await refuseBlocked(taught.address);
  await replace(taught, [taught]);
}

export function removeRecipe(taught: TaughtRecipe): Promise<void> {
  return replace(taught, []);
}
