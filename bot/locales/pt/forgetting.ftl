former-player = alguém que não joga mais
forget-question =
    <b>{ $name }, quer que eu esqueça você?</b>
    Vou apagar seu nome, configurações, ratings e histórico em todos os chats, e você sairá das suas partidas e torneios. Os outros mantêm os resultados deles.

    Não dá para desfazer.
forget-confirm = Sim, apagar
forget-cancel = Cancelar
forget-under-way = Apagando…
forget-done = Pronto: seu nome e seu histórico foram apagados. Se usar o bot de novo, você começa do zero.
forget-cancelled = Nada foi apagado.
refusal-forget-not-yours = Esta pergunta é para outra pessoa. Para apagar os seus dados, envie /forgetme.
refusal-forget-expired = Esta pergunta expirou, e nada foi apagado. Envie /forgetme de novo.
refusal-forget-too-late = Você já confirmou, e seus dados estão sendo apagados.
refusal-forget-erased = Seus dados já foram apagados.
refusal-forget-cancelled = Você cancelou, e nada foi apagado. Para apagar seus dados, envie /forgetme de novo.
