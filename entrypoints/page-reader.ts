import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { pageReader } from '@/lib/page/reader';

// Injected only when the learner asks about a tab; lib/page/read-tab.ts then calls it.
export default defineUnlistedScript(() => {
  globalThis.aparteReader = pageReader;
});
