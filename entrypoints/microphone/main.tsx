import { createRoot } from 'react-dom/client';
import '@/components/ui/theme.css';
import { MicrophonePage } from '@/components/voice/microphone-page';

const root = document.getElementById('root');
if (root) createRoot(root).render(<MicrophonePage />);
