import type { JSX } from 'preact';

export function Doubts({ doubts }: { doubts: string[] | undefined }): JSX.Element | null {
  if (!doubts?.length) return null;
  return (
    <div class="note brass doubts" role="note">
      <b>This reading may be partial or wrong</b>
      {doubts.map((doubt, index) => (
        <p key={index}>{doubt}</p>
      ))}
    </div>
  );
}
