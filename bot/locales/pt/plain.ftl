plain-screen = ⚠️ Algo deu errado do nosso lado, então esta é uma tela simplificada. Os botões funcionam.
plain-over = ⚠️ Isto já acabou, mas algo deu errado do nosso lado e não consigo mostrar tudo.
plain-notice = ⚠️ Algo deu errado do nosso lado, e não consegui mostrar uma mensagem. /hand e /tournaments mostram como estão as coisas.
