import { Popup } from '@/components/popup/popup';
import { mount } from '@/components/shell/mount';
import { currentTab } from '@/lib/page/errands';

void currentTab().then((tab) => mount('popup', <Popup tab={tab} />));
