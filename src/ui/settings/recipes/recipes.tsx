import type { JSX } from 'preact';
import type recipeCommands from '../../../background/commands/recipes';
import { organisation, watchPolicy } from '../../../store/policy/rule';
import { isBlocked } from '../../../store/policy/sites';
import { RECIPE_LIMIT, recipes, sharedRecipes, type TaughtRecipe } from '../../../store/settings/recipes';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';
import { RemoveButton } from '../remove-button';

const commands = remote<typeof recipeCommands>('recipes');

interface Listed {
  taught: TaughtRecipe;
  isBlocked: boolean;
  /** The organisation whose policy holds it. */
  sharedBy?: string;
}

async function listRecipes(): Promise<Listed[]> {
  const [own, shared = [], company] = await Promise.all([recipes.get(), sharedRecipes.get(), organisation()]);
  return Promise.all(
    [...own, ...shared].map(async (taught, index) => ({
      taught,
      isBlocked: await isBlocked(taught.address),
      sharedBy: index < own.length ? undefined : company,
    })),
  );
}

function Row({ taught, isBlocked, sharedBy, onRemove }: Listed & { onRemove(): void }): JSX.Element {
  const { name, address, recipe } = taught;
  const detail = (
    <>
      <div>{address}</div>
      {isBlocked && <div>Not used: company policy blocks its site.</div>}
      <details>
        <summary>How it reads {{ list: 'the list', order: 'an order', ticket: 'a ticket' }[recipe.kind]}</summary>
        <pre>{JSON.stringify(recipe, null, 2)}</pre>
      </details>
    </>
  );
  const actions = <RemoveButton name={name} sharedBy={sharedBy} onRemove={onRemove} />;
  return <ListRow title={name} detail={detail} actions={actions} />;
}

export function Recipes(): JSX.Element {
  const { value: listed, error } = useStored(listRecipes, ['settings', watchPolicy]);
  const task = useTask();
  async function remove(taught: TaughtRecipe): Promise<string> {
    await commands.remove(taught);
    return `Removed "${taught.name}".`;
  }
  return (
    <Group
      title="Recipes"
      hint={`How to read pages that Tabclerk misread. To add one, choose "Fix this reading" on a card or in the tab's menu. You can have up to ${RECIPE_LIMIT}.`}
    >
      <List empty={listed && 'No page has needed one.'}>
        {listed?.map((row, index) => (
          <Row key={`${index} ${row.taught.address}`} {...row} onRemove={() => task.run(() => remove(row.taught))} />
        ))}
      </List>
      <StatusLine status={error ? { tone: 'error', text: error } : task.status} />
    </Group>
  );
}
