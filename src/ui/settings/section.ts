import type { LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';

/** The default export of a file in sections/. The file's name is its address: settings.html#name. */
export interface Section {
  title: string;
  /** One sentence under the title. */
  summary: string;
  icon: LucideIcon;
  /** Its place in the navigation. The lowest opens first. */
  order: number;
  /** Usually a few `Group`s. */
  Content: ComponentType;
}
