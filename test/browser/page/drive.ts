import { type AppWithClaude, send, turnEnd, type View } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';

export async function drive(app: AppWithClaude, tab: View) {
  const popup = await app.openPopup(tab);
  const act = async (input, answer?) => (await app.callTool(popup, 'act_on_page', input, answer)).value;
  /** Approves `input` after `meanwhile`, and gives the approval card's text too. */
  const approveAfter = async (input, meanwhile: () => unknown = () => {}) => {
    const results = [];
    app.claude.script([call('act_on_page', input)], (body) => {
      results.push(...resultsIn(body));
      return 'Done.';
    });
    await send(popup, 'Go ahead.');
    await popup.find('button', 'Approve');
    const shown = await popup.text('region', 'Needs your approval');
    await meanwhile();
    await popup.click('button', 'Approve');
    await turnEnd(popup);
    return { shown, result: results[0].value };
  };
  return { tab, popup, act, approveAfter };
}
