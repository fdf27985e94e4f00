<script lang="ts">
  import { t } from './messages';

  let { email }: { email: string } = $props();
</script>

<details class="small">
  <summary>{t('forgot')}</summary>
  <p class="muted">{t('forgotText')}</p>
  <code>npm run benchroom -- reset-password {email}</code>
  <p class="muted">{t('forgotInstalled')}</p>
  <code>benchroom reset-password {email}</code>
</details>

<style>
  summary {
    padding-block: var(--space-2);
    font-weight: 700;
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
