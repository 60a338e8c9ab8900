import { removeRecipe } from '../../desk/recipes';
import { commandGroup } from '../protocol';

export default commandGroup('recipes', { remove: removeRecipe });
