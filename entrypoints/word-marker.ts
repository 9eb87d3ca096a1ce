import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startMarking } from '@/lib/page/marks/marker';

// Injected when the learner chooses Mark my words, and on the sites where they keep it on.
export default defineUnlistedScript(() => {
  startMarking();
});
