topic-gone = O tópico em que eu escrevia foi apagado, então as partidas e os torneios dele continuam aqui.
admin-how-to-confirm = Você é admin em modo anônimo? Envie { $command } aqui e toque de novo.
admin-confirmed = Confirmado. Por uma hora, os toques desse admin também valem.
refusal-confirm-as-group = Este comando é para admins anônimos e precisa ser enviado anonimamente.
refusal-confirm-unknown = Não conheço esse código, ou ele tem mais de 10 minutos. Toque em um botão de admin para receber o seu.
refusal-as-channel = Você está escrevendo como canal, então não sei quem você é. Mude para o seu nome ao lado do campo de texto e envie de novo.
refusal-lapsed = Eu estava fora do ar quando isso foi enviado. Se ainda quiser, envie de novo.
