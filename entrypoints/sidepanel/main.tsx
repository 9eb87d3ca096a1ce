import { mount } from '@/components/shell/mount';
import { Panel } from '@/components/shell/panel';

void mount('panel', <Panel />);
