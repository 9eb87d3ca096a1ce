import { useCallback } from 'react';
import type { ExplainedSentence } from '@/lib/core/reading/sentence';
import type { SentenceRef } from '@/lib/core/teacher/thread';
import { findItem, readNewest } from '@/lib/storage/collection';
import { explainedSentences } from '@/lib/storage/reading-documents';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

export function useSentence({ profileId, sentenceId }: SentenceRef): ExplainedSentence | undefined {
  return useStored(
    useCallback(
      (reader: Reader) => findItem(reader, explainedSentences(profileId), sentenceId),
      [profileId, sentenceId],
    ),
  );
}

export function useLatestSentences(profileId: string, count: number): ExplainedSentence[] {
  const load = useCallback(
    (reader: Reader) => readNewest(reader, explainedSentences(profileId), count),
    [profileId, count],
  );
  return useStored(load) ?? [];
}
