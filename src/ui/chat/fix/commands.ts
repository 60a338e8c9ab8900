import type recipeCommands from '../../../background/commands/recipes';
import { remote } from '../../worker';

export const recipes = remote<typeof recipeCommands>('recipes');
