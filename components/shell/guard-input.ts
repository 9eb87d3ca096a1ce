import { refuseHugePastes } from '../ui/huge-paste';
import { ignoreStraySecondClicks } from '../ui/second-click';

/** What holds for every button and text box of a page. */
export function guardInput(): void {
  ignoreStraySecondClicks();
  refuseHugePastes();
}
