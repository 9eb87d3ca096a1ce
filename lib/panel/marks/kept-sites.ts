import { markedSitesDocument } from '@/lib/storage/mark-documents';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

async function readSites(reader: Reader): Promise<string[]> {
  return (await reader.get(markedSitesDocument))?.sites ?? [];
}

export function useKeptSites(): string[] {
  return useStored(readSites) ?? [];
}

export function hostOfSite(site: string): string {
  return site.split('/')[2] ?? site;
}
