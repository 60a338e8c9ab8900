import * as z from 'zod/mini';
import { readTool, ToolError } from '../../src/agent/tool';
import { maskPersonalData } from '../../src/store/settings/chat';
import { grantsFor, notesOn } from '../../src/tabs/frames';
import { takeScreenshot } from '../../src/tabs/screenshot';

export default readTool({
  name: 'take_screenshot',
  description: 'A picture of the visible page. Only for what text cannot give: charts, canvas grids, images.',
  input: z.object({}),
  isAvailable: async () => !(await maskPersonalData.get()),
  async run(_, { tab, signal }) {
    // The setting may have been switched on since the turn began.
    if (await maskPersonalData.get()) throw new ToolError('Screenshots are off while personal data is masked.');
    const { base64, coveredCount, unread } = await takeScreenshot({ tab, signal });
    const notes = [
      ...(coveredCount > 0 ? ['Passwords, card numbers and unreadable frames are covered in grey or left blank.'] : []),
      ...notesOn(unread),
    ];
    return {
      blocks: [
        { type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: base64 } },
        ...notes.map((text) => ({ type: 'text' as const, text })),
      ],
      card: { type: 'image', title: 'Screenshot', dataUrl: `data:image/jpeg;base64,${base64}`, notes },
      grants: grantsFor(unread),
    };
  },
});
