import * as z from 'zod/mini';
import { recipe } from '../../page/recipe/schema';
import { defineSharedList } from '../policy/shared-list';
import { defineSetting } from '../setting';

export const RECIPE_LIMIT = 100;
export const RECIPE_NAME_LIMIT = 60;
const ADDRESS_LIMIT = 1000;

function isOnOneSite(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !/\*|%2a/i.test(url.host);
}

const taughtRecipe = z.strictObject({
  name: z.string().check(z.minLength(1), z.maxLength(RECIPE_NAME_LIMIT)),
  /** The kind of address that it is for. `*` stands for an id. */
  address: z
    .string()
    .check(
      z.maxLength(ADDRESS_LIMIT),
      z.refine(isOnOneSite, 'is not an address on one site, such as https://shop.example/orders/*'),
    ),
  recipe,
});
export type TaughtRecipe = z.infer<typeof taughtRecipe>;

const list = z.array(taughtRecipe).check(z.maxLength(RECIPE_LIMIT));

/** The user's own. Change them through `desk/recipes.ts`, where changes take turns. */
export const recipes = defineSetting('recipes', list, []);

/** A kind of address has one recipe each for its list, its order and its ticket. */
export function isForSamePage(a: TaughtRecipe, b: TaughtRecipe): boolean {
  return a.address === b.address && a.recipe.kind === b.recipe.kind;
}

export const sharedRecipes = defineSharedList('sharedRecipes', list, 'recipes', 'no recipe is shared');
